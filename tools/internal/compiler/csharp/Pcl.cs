// A project gets those of these methods that it calls. None has an empty line in it.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Threading.Tasks;
using Pulumi;

static class Pcl
{

    /// <summary>Stops the program where a value is needed.</summary>
    public static T Fail<T>(string message) => throw new InvalidOperationException(message);

    /// <summary>Stops the program if a value is null.</summary>
    public static T Required<T>(T? value)
        where T : class => value ?? Fail<T>("a value is null where one is needed");

    /// <summary>Stops the program if a value is null.</summary>
    public static T Required<T>(T? value)
        where T : struct => value ?? Fail<T>("a value is null where one is needed");

    /// <summary>Gives the first result that can be computed.</summary>
    public static T Attempt<T>(params Func<T>[] alternatives)
    {
        for (var i = 0; ; i++)
        {
            try
            {
                return alternatives[i]();
            }
            catch (Exception) when (i < alternatives.Length - 1) { }
        }
    }

    /// <summary>Reports whether a value can be computed.</summary>
    public static bool Can<T>(Func<T> computation)
    {
        try
        {
            computation();
            return true;
        }
        catch (Exception)
        {
            return false;
        }
    }

    /// <summary>Adds to the list that a map has for a key.</summary>
    public static void Group<T>(Dictionary<string, List<T>> map, string key, T value)
    {
        map.TryAdd(key, new List<T>());
        map[key].Add(value);
    }

    private static List<string> InOrder(IEnumerable<string> keys) =>
        keys.OrderBy(key => System.Convert.ToHexString(Encoding.UTF8.GetBytes(key)), StringComparer.Ordinal).ToList();

    /// <summary>Gives a map's keys in the order of their code points.</summary>
    public static List<string> SortedKeys<T>(IReadOnlyDictionary<string, T> map) => InOrder(map.Keys);

    /// <summary>Gives the whole numbers from 0 that are below the whole part of a count.</summary>
    public static List<int> UpTo(double count) => Enumerable.Range(0, Math.Max(checked((int)count), 0)).ToList();

    /// <summary>Counts from one number up or down to another, which it leaves out.</summary>
    public static List<long> Sequence(long from, long to)
    {
        var numbers = new List<long>();
        for (var n = from; n != to; n += from < to ? 1 : -1)
        {
            numbers.Add(n);
        }
        return numbers;
    }

    /// <summary>Reads a list, and wraps around at both ends.</summary>
    public static T Element<T>(IReadOnlyList<T> list, long index) =>
        list[(int)((index % list.Count + list.Count) % list.Count)];

    /// <summary>Gives a list's only element, or null if it is empty.</summary>
    public static T SingleOrNone<T>(List<T> list) => list.SingleOrDefault()!;

    /// <summary>Splits a text at a separator, or with an empty one into its characters.</summary>
    public static List<string> Split(string separator, string text) =>
        separator == "" ? text.EnumerateRunes().Select(rune => rune.ToString()).ToList() : text.Split(separator).ToList();

    /// <summary>Counts a text's characters as a reader sees them.</summary>
    public static int Characters(string text) => new System.Globalization.StringInfo(text).LengthInTextElements;

    /// <summary>Gives a file's text.</summary>
    public static string ReadFile(string path) => Encoding.UTF8.GetString(System.IO.File.ReadAllBytes(path));

    /// <summary>Gives a file's bytes in base 64.</summary>
    public static string FileBase64(string path) => System.Convert.ToBase64String(System.IO.File.ReadAllBytes(path));

    /// <summary>Gives a file's SHA-256 digest in base 64.</summary>
    public static string FileBase64Sha256(string path) =>
        System.Convert.ToBase64String(System.Security.Cryptography.SHA256.HashData(System.IO.File.ReadAllBytes(path)));

    /// <summary>Gives a text's SHA-1 digest in hexadecimal.</summary>
    public static string Sha1(string text)
    {
        var digest = System.Security.Cryptography.SHA1.HashData(Encoding.UTF8.GetBytes(text));
        return System.Convert.ToHexString(digest).ToLowerInvariant();
    }

    /// <summary>Encodes a text.</summary>
    public static string ToBase64(string text) => System.Convert.ToBase64String(Encoding.UTF8.GetBytes(text));

    /// <summary>Decodes a text.</summary>
    public static string FromBase64(string encoded) => Encoding.UTF8.GetString(System.Convert.FromBase64String(encoded));

    /// <summary>Reads a length of time such as "1h30m", and gives null for an empty text.</summary>
    public static TimeSpan? Duration(string text)
    {
        var part = new System.Text.RegularExpressions.Regex(@"([\d.]+)(ns|us|µs|ms|s|m|h)");
        if (text != "0" && part.Replace(text, "") != "")
        {
            return Fail<TimeSpan>($"\"{text}\" is no length of time");
        }
        var units = new[] { ("ns", 0.01), ("us", 10), ("µs", 10), ("ms", 1e4), ("s", 1e7), ("m", 60e7), ("h", 3600e7) };
        var ticks = units.ToDictionary(unit => unit.Item1, unit => unit.Item2);
        var sum = part.Matches(text).Sum(match => AsNumber(match.Groups[1].Value) * ticks[match.Groups[2].Value]);
        return text == "" ? null : TimeSpan.FromTicks((long)Math.Round(sum));
    }

    private static T Mismatch<T>(object? value, string wanted)
    {
        var given = value == null ? "null" : $"a value of the type {value.GetType().Name}";
        return Fail<T>($"{given} is given where {wanted} is needed");
    }

    /// <summary>Converts a string, a number or a bool. A number has no exponent, in every culture.</summary>
    public static string AsString(object? value) =>
        value switch
        {
            string text => text,
            bool truth => truth ? "true" : "false",
            int or long or double => WithoutExponent(FormattableString.Invariant($"{value}")),
            _ => Mismatch<string>(value, "a string"),
        };

    private static string WithoutExponent(string number)
    {
        if (number.Split('E') is not { Length: 2 } parts)
        {
            return number;
        }
        var (sign, digits) = (number[0] == '-' ? "-" : "", parts[0].Replace("-", "").Replace(".", ""));
        var whole = int.Parse(parts[1], System.Globalization.CultureInfo.InvariantCulture) + 1;
        if (whole <= 0)
        {
            return $"{sign}0.{new string('0', -whole)}{digits}";
        }
        return sign + (whole < digits.Length ? digits.Insert(whole, ".") : digits.PadRight(whole, '0'));
    }

    /// <summary>Converts a bool, or a string that spells one.</summary>
    public static bool AsBool(object? value) =>
        value switch
        {
            true or "true" or "1" => true,
            false or "false" or "0" => false,
            _ => Mismatch<bool>(value, "a bool"),
        };

    /// <summary>Converts a number, or a string that spells one.</summary>
    public static double AsNumber(object? value)
    {
        var culture = System.Globalization.CultureInfo.InvariantCulture;
        return value switch
        {
            int or long or double => System.Convert.ToDouble(value, culture),
            string text => double.Parse(text, System.Globalization.NumberStyles.Float, culture),
            _ => Mismatch<double>(value, "a number"),
        };
    }

    /// <summary>Converts a whole number, or a string that spells one.</summary>
    public static long AsLong(object? value)
    {
        if (value is long whole || value is string text && long.TryParse(text, out whole))
        {
            return whole;
        }
        var number = AsNumber(value);
        return number == Math.Floor(number) ? checked((long)number) : Fail<long>("a whole number is needed");
    }

    /// <summary>Converts a whole number for an index, or for an integer of an SDK.</summary>
    public static int AsInt(object? value)
    {
        var number = AsLong(value);
        return number == (int)number ? (int)number : Fail<int>("a whole number of up to 32 bits is needed");
    }

    /// <summary>Gives a value as lists, maps, strings, numbers and bools. Assets, resources and inputs stay.</summary>
    public static object? Untyped(object? value) =>
        Open(value) switch
        {
            IDictionary map => EntriesOf(map).ToDictionary(entry => entry.Key, entry => Untyped(entry.Value)),
            IList list => list.Cast<object?>().Select(item => Untyped(item)).ToList(),
            var other => other,
        };

    /// <summary>An immutable map has another order in each run.</summary>
    private static IEnumerable<(string Key, object? Value)> EntriesOf(IDictionary map)
    {
        var keys = map.Keys.Cast<string>();
        return (map.IsReadOnly ? InOrder(keys) : keys).Select(key => (key, map[key]));
    }

    private static bool IsGeneric(Type type, Type definition) =>
        type.IsGenericType && type.GetGenericTypeDefinition() == definition;

    private static bool IsOwn(Type type) => type.Assembly == typeof(Pcl).Assembly && type.BaseType == typeof(object);

    private static string KeyOf(PropertyInfo property) =>
        property.GetCustomAttribute<System.Text.Json.Serialization.JsonPropertyNameAttribute>()?.Name
        ?? char.ToLowerInvariant(property.Name[0]) + property.Name[1..];

    /// <summary>Does for a value itself what Untyped does for all its parts.</summary>
    private static object? Open(object? value)
    {
        const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
        var type = value?.GetType() ?? typeof(void);
        if (value is JsonElement json)
        {
            return FromJson(json);
        }
        if (value is long or Enum)
        {
            return System.Convert.ToDouble(value);
        }
        if (type.IsDefined(typeof(EnumTypeAttribute)))
        {
            return type.GetFields(hidden).Single().GetValue(value);
        }
        if (IsGeneric(type, typeof(Union<,>)))
        {
            return Open(type.GetProperty("Value")!.GetValue(value));
        }
        if (IsGeneric(type, typeof(ImmutableArray<>)))
        {
            return type.GetProperty("IsDefault")!.GetValue(value) is true ? null : value;
        }
        if (type.IsDefined(typeof(OutputTypeAttribute)))
        {
            // An SDK gives the names of the properties to the parameters of its constructor.
            var names = type.GetConstructors(hidden).Single().GetParameters().Select(parameter => parameter.Name!);
            var fields = type.GetFields().OrderBy(field => field.MetadataToken).Select(field => field.GetValue(value));
            return names.Zip(fields).Where(pair => Open(pair.Second) != null).ToDictionary(p => p.First, p => p.Second);
        }
        var mayBeMissing = typeof(System.Text.Json.Serialization.JsonIgnoreAttribute);
        return !IsOwn(type)
            ? value
            : type.GetProperties()
                .Where(property => property.GetValue(value) != null || !property.IsDefined(mayBeMissing))
                .ToDictionary(property => KeyOf(property), property => property.GetValue(value));
    }

    private static object? FromJson(JsonElement json) =>
        json.ValueKind switch
        {
            JsonValueKind.Object => json.EnumerateObject().ToDictionary(item => item.Name, item => FromJson(item.Value)),
            JsonValueKind.Array => json.EnumerateArray().Select(item => FromJson(item)).ToList(),
            JsonValueKind.String => json.GetString(),
            JsonValueKind.Number => json.GetDouble(),
            JsonValueKind.True or JsonValueKind.False => json.GetBoolean(),
            _ => null,
        };

    /// <summary>Gives a value another type, and stops the program if it does not fit.</summary>
    public static T Convert<T>(object? value)
    {
        var (type, opened) = (Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T), Open(value));
        if (opened == null)
        {
            var needsValue = default(T) != null && !IsGeneric(type, typeof(ImmutableArray<>));
            return needsValue && type != typeof(JsonElement) ? Mismatch<T>(null, type.Name) : default!;
        }
        if (type == typeof(object))
        {
            return (T)Untyped(opened)!;
        }
        return value is T same ? same : (T)(type.IsGenericType ? ToGeneric(opened, type) : ToPlain(opened, type))!;
    }

    /// <summary>Calls a generic method of this class for types that are known only now.</summary>
    private static object? CallFor(Func<object, object?> method, object? value, params Type[] types) =>
        method
            .Method.GetGenericMethodDefinition()
            .MakeGenericMethod(types)
            .Invoke(null, BindingFlags.DoNotWrapExceptions, null, new[] { value }, null);

    private static object? ConvertTo(object? value, Type type) => CallFor(Convert<object>, value, type);

    private static object? ToGeneric(object value, Type type)
    {
        var (definition, arguments) = (type.GetGenericTypeDefinition(), type.GetGenericArguments());
        if (definition == typeof(Union<,>))
        {
            return CallFor(ToUnion<object, object>, value, arguments);
        }
        if (definition == typeof(List<>) && value is IList || definition == typeof(Dictionary<,>) && value is IDictionary)
        {
            return CallFor(ToMutable<object>, value, arguments[^1]);
        }
        if (definition == typeof(ImmutableArray<>) || definition == typeof(ImmutableDictionary<,>))
        {
            return CallFor(ToImmutable<object>, value, arguments[^1]);
        }
        return ToPlain(value, type);
    }

    private static object ToMutable<T>(object value) =>
        value switch
        {
            IDictionary map => EntriesOf(map).ToDictionary(entry => entry.Key, entry => Convert<T>(entry.Value)),
            IList list => list.Cast<object?>().Select(item => Convert<T>(item)).ToList(),
            _ => Mismatch<object>(value, "a list or a map"),
        };

    private static object ToImmutable<T>(object value) =>
        ToMutable<T>(value) switch
        {
            List<T> list => list.ToImmutableArray(),
            var map => ((Dictionary<string, T>)map).ToImmutableDictionary(),
        };

    /// <summary>Picks the member that takes the value as it is, or else the first to which it converts.</summary>
    private static object ToUnion<T0, T1>(object value)
    {
        Func<Union<T0, T1>> first = () => Union<T0, T1>.FromT0(Convert<T0>(value));
        Func<Union<T0, T1>> second = () => Union<T0, T1>.FromT1(Convert<T1>(value));
        var isSecond = value is T1 || typeof(T0) == typeof(string) && value is not string;
        if (value is IDictionary map && typeof(T0).IsSubclassOf(typeof(InputArgs)))
        {
            isSecond = map.Keys.Cast<string>().Except(InputsOf(typeof(T0)).Select(input => input.Key)).Any();
        }
        return isSecond ? Attempt(second, first) : Attempt(first, second);
    }

    private static object ToOutput<T>(object value) =>
        IsGeneric(value.GetType(), typeof(Output<>))
            ? CallFor(ConvertOutput<object, object>, value, value.GetType().GetGenericArguments()[0], typeof(T))!
            : Output.Create(Convert<T>(value));

    private static object ConvertOutput<TFrom, T>(object output) =>
        ((Output<TFrom>)output).Apply(value => Output.Create(Convert<T>(value)));

    private static object? ToPlain(object value, Type type)
    {
        const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
        if (new[] { type, type.BaseType }.FirstOrDefault(t => t != null && IsGeneric(t, typeof(Input<>))) is { } input)
        {
            var output = CallFor(ToOutput<object>, value, input.GetGenericArguments())!;
            return type.GetMethod("op_Implicit", new[] { output.GetType() })!.Invoke(null, new[] { output });
        }
        if (type.IsEnum)
        {
            return Enum.ToObject(type, AsInt(value));
        }
        if (type.IsDefined(typeof(EnumTypeAttribute)))
        {
            var constructor = type.GetConstructors(hidden).Single();
            return constructor.Invoke(new[] { ConvertTo(value, constructor.GetParameters()[0].ParameterType) });
        }
        if (value is IDictionary map && (IsOwn(type) || type.IsSubclassOf(typeof(InputArgs))))
        {
            var filled = Activator.CreateInstance(type);
            var properties = IsOwn(type) ? type.GetProperties().Select(own => (KeyOf(own), own)) : InputsOf(type);
            foreach (var (key, property) in properties.Where(pair => map.Contains(pair.Item1) && map[pair.Item1] != null))
            {
                property.SetValue(filled, ConvertTo(map[key], property.PropertyType));
            }
            return filled;
        }
        return Type.GetTypeCode(type) switch
        {
            TypeCode.String => AsString(value),
            TypeCode.Boolean => AsBool(value),
            TypeCode.Int32 => AsInt(value),
            TypeCode.Int64 => AsLong(value),
            TypeCode.Double => AsNumber(value),
            _ when type == typeof(JsonElement) => JsonSerializer.SerializeToElement(Untyped(value)),
            _ => Mismatch<object>(value, type.Name),
        };
    }

    /// <summary>An SDK names an input on its property, or else on the field that comes just before that.</summary>
    private static IEnumerable<(string Key, PropertyInfo Property)> InputsOf(Type type)
    {
        const BindingFlags declared = BindingFlags.Instance | BindingFlags.DeclaredOnly;
        static string? NameOn(MemberInfo member) =>
            member.CustomAttributes.FirstOrDefault(a => a.AttributeType == typeof(InputAttribute))
                ?.ConstructorArguments[0].Value as string;
        var fields = type.GetFields(declared | BindingFlags.NonPublic).OrderBy(field => field.MetadataToken);
        var onFields = new Queue<string>(fields.Select(NameOn).OfType<string>());
        var properties = type.GetProperties(declared | BindingFlags.Public).OrderBy(property => property.MetadataToken);
        return properties.Select(property => (NameOn(property) ?? onFields.Dequeue(), property)).ToList();
    }

    /// <summary>Reads JSON, with numbers as doubles.</summary>
    public static object? ParseJson(string text) => FromJson(JsonSerializer.Deserialize<JsonElement>(text));

    /// <summary>Reads a value of the configuration that has no type.</summary>
    public static object? JsonOrText(string text) => Attempt(() => ParseJson(text), () => text);

    private static object? Ordered(object? value) =>
        value switch
        {
            IDictionary map => EntriesOf(map).ToDictionary(entry => entry.Key, entry => Ordered(entry.Value)),
            IList list => list.Cast<object?>().Select(item => Ordered(item)).ToList(),
            _ => value,
        };

    /// <summary>Encodes a value. The keys of the program's own maps keep their order, and the others are sorted.</summary>
    public static string ToJson(object? value) => JsonSerializer.Serialize(Ordered(value));

    /// <summary>Compares two values whatever their C# types are.</summary>
    public static bool Equal(object? a, object? b) =>
        (a, b) switch
        {
            (IList, IList) or (IDictionary, IDictionary) => KeysOf(a).SequenceEqual(KeysOf(b))
                && KeysOf(a).All(key => Equal(Get(a, key), Get(b, key))),
            (int or double, int or double) => AsNumber(a) == AsNumber(b),
            _ => Equals(a, b),
        };

    /// <summary>Reads a list or a map, and stops the program if the key is missing.</summary>
    public static object? Get(object? collection, object? key) =>
        collection switch
        {
            IList list => list[AsInt(key)],
            IDictionary map when map.Contains(AsString(key)) => map[AsString(key)],
            IDictionary => Fail<object>($"the map has no key \"{AsString(key)}\""),
            _ => Mismatch<object>(collection, "a list or a map"),
        };

    /// <summary>Gives the indexes of a list, or the sorted keys of a map.</summary>
    public static List<object?> KeysOf(object? collection) =>
        collection switch
        {
            IList list => UpTo(list.Count).Cast<object?>().ToList(),
            IDictionary map => InOrder(map.Keys.Cast<string>()).Cast<object?>().ToList(),
            _ => Mismatch<List<object?>>(collection, "a list or a map"),
        };

    /// <summary>Counts the characters of a text, or the elements of a collection.</summary>
    public static int LengthOf(object? value) => value is string text ? Characters(text) : KeysOf(value).Count;

    /// <summary>Gives a list as it is, no element for null, and any other value as the only element.</summary>
    public static List<object?> Splat(object? value) =>
        value switch
        {
            null => new List<object?>(),
            IList list => list.Cast<object?>().ToList(),
            _ => new List<object?> { value },
        };

    /// <summary>Gives one key for each resource of a range. That of true is null.</summary>
    public static List<object?> RangeKeys(object? over) =>
        over switch
        {
            true => new List<object?> { null },
            false => new List<object?>(),
            int or double => KeysOf(UpTo(AsNumber(over))),
            _ => KeysOf(over),
        };

    /// <summary>Gives the value of a range for one of its keys.</summary>
    public static object? RangeValue(object? over, object? key) => over is bool or int or double ? key : Get(over, key);

    /// <summary>Gathers resources from any depth.</summary>
    public static List<Resource> ResourcesIn(params object?[] values) =>
        values
            .SelectMany(value =>
                value switch
                {
                    null => new List<Resource>(),
                    Resource resource => new List<Resource> { resource },
                    _ => ResourcesIn(KeysOf(value).Select(key => Get(value, key)).ToArray()),
                }
            )
            .ToList();

    /// <summary>Waits for every output in a map.</summary>
    public static Output<Dictionary<string, T>> AllValues<T>(Dictionary<string, Output<T>> outputs) =>
        Output.All(outputs.Values).Apply(values => outputs.Keys.Zip(values).ToDictionary(p => p.First, p => p.Second));

    /// <summary>Leaves an input unset for a missing list, which the core SDK would send as an empty one.</summary>
    public static InputList<T> UnlessDefault<T>(ImmutableArray<T> list) => list.IsDefault ? null! : (InputList<T>)list;

    /// <summary>Gives the engine a component's inputs, which it keeps in the stack's state.</summary>
    public static ResourceArgs Inputs(Dictionary<string, object?> values) =>
        new DictionaryResourceArgs(
            values.ToImmutableDictionary(entry => entry.Key, entry => (object?)Output.Create(entry.Value))
        );

    /// <summary>Keeps the program running until a function that has no result is done.</summary>
    public static object? WaitFor(Task call)
    {
        Output.Create(true).Apply(_ => call);
        return null;
    }

    /// <summary>Runs a hook's command, and fails if that does.</summary>
    public static async Task RunCommand(List<string> words)
    {
        if (!await Succeeds(words))
        {
            throw new InvalidOperationException($"{words[0]} failed");
        }
    }

    /// <summary>Runs a hook's command.</summary>
    public static async Task<bool> Succeeds(List<string> words)
    {
        var start = new System.Diagnostics.ProcessStartInfo(words[0]);
        words.Skip(1).ToList().ForEach(start.ArgumentList.Add);
        using var process = System.Diagnostics.Process.Start(start)!;
        await process.WaitForExitAsync();
        return process.ExitCode == 0;
    }

}
