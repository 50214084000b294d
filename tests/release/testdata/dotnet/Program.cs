using System.Reflection;
using System.Text.Json.Nodes;

// Compiled and never called: the core SDK here has no method bodies.
Func<Pulumi.Output<string>> program = () =>
    new Acme.Cert.Web.Certificate("site", new() { Domain = "example.com", Key = new Acme.Key.PrivateKey("key") }).Pem;

foreach (var name in new[] { "Acme.Cert", "Acme.Key" })
{
    var assembly = Assembly.Load(name);
    var version = assembly.GetType(name + ".Utilities")!.GetProperty("Version")!.GetValue(null);
    var plugin = JsonNode.Parse(assembly.GetManifestResourceStream(name + ".pulumi-plugin.json")!)!;
    Console.WriteLine($"{name} {assembly.GetName().Version} {version} {plugin["version"]}");
}
