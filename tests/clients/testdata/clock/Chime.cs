namespace Pulumi.Clock.Extras
{
    public static class Chime
    {
        public static string Ring() => "chime " + Utilities.Version;
    }
}
