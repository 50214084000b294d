// A project gets those of these methods that it calls. None has an empty line in it, and no variable here has the name of one.
package generated_program;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.InputArgs;
import com.pulumi.resources.Resource;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

final class Pcl {

    /** Stops the program where a value is needed. */
    static <T> T fail(String message) {
        throw new IllegalArgumentException(message);
    }

    /** Gives the first result that can be computed. */
    @SafeVarargs
    static <T> T attempt(Supplier<T>... alternatives) {
        for (var i = 0; ; i++) {
            try {
                return alternatives[i].get();
            } catch (RuntimeException e) {
                if (i == alternatives.length - 1) {
                    throw e;
                }
            }
        }
    }

    /** Reports whether a value can be computed. */
    static boolean can(Supplier<?> computation) {
        try {
            computation.get();
            return true;
        } catch (RuntimeException e) {
            return false;
        }
    }

    /** Reads a map, and stops the program if the key is missing. */
    static <T> T at(Map<String, T> map, String key) {
        return map.containsKey(key) ? map.get(key) : fail("the map has no key \"" + key + "\"");
    }

    /** Adds to a map, and stops the program if the key is taken. */
    static <T> void put(Map<String, T> map, String key, T value) {
        if (map.containsKey(key)) {
            fail("two elements have the key \"" + key + "\"");
        }
        map.put(key, value);
    }

    /** Adds to the list that a map has for a key. */
    static <T> void group(Map<String, List<T>> map, String key, T value) {
        map.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }

    /** Makes an entry for mapOf. */
    static <T> Map.Entry<String, T> entry(String key, T value) {
        return new AbstractMap.SimpleEntry<>(key, value);
    }

    /** Makes a map that may hold null. The last entry for a key counts. */
    @SafeVarargs
    static <T> Map<String, T> mapOf(Map.Entry<String, T>... entries) {
        var map = new LinkedHashMap<String, T>();
        for (var pair : entries) {
            map.put(pair.getKey(), pair.getValue());
        }
        return map;
    }

    /** Joins the parts of a list that is too long for one method. */
    @SafeVarargs
    static <T> List<T> concat(Supplier<List<T>>... parts) {
        var list = new ArrayList<T>();
        for (var part : parts) {
            list.addAll(part.get());
        }
        return list;
    }

    /** Joins the parts of a map that is too long for one method. */
    @SafeVarargs
    static <T> Map<String, T> merge(Supplier<Map<String, T>>... parts) {
        var map = new LinkedHashMap<String, T>();
        for (var part : parts) {
            map.putAll(part.get());
        }
        return map;
    }

    /** Gives a map's keys in the order of their code points. */
    static List<String> sortedKeys(Map<String, ?> map) {
        var keys = new ArrayList<>(map.keySet());
        keys.sort(Comparator.comparing(key -> key.codePoints().toArray(), Arrays::compare));
        return keys;
    }

    /** Gives the whole numbers from 0 that are below the whole part of a count. */
    static List<Integer> upTo(double count) {
        return IntStream.range(0, (int) count)
            .boxed()
            .collect(Collectors.toList());
    }

    /** Counts from one number up or down to another, which it leaves out. */
    static List<Long> sequence(long from, long to) {
        var numbers = new ArrayList<Long>();
        for (var n = from; n != to; n += from < to ? 1 : -1) {
            numbers.add(n);
        }
        return numbers;
    }

    /** Reads a list, and wraps around at both ends. */
    static <T> T element(List<T> list, long index) {
        return list.get(Math.floorMod(index, list.size()));
    }

    /** Gives a list's only element, or null if it is empty. */
    static <T> T singleOrNone(List<T> list) {
        if (list.size() > 1) {
            fail("the list has " + list.size() + " elements, and may have only one");
        }
        return list.isEmpty() ? null : list.get(0);
    }

    /** Splits a text at a separator, or with an empty one into its characters. It keeps empty parts. */
    static List<String> split(String separator, String text) {
        if (separator.isEmpty()) {
            return text.codePoints().mapToObj(Character::toString).collect(Collectors.toList());
        }
        return List.of(text.split(Pattern.quote(separator), -1));
    }

    /** Counts a text's characters as a reader sees them. */
    static int characters(String text) {
        return (int) Pattern.compile("\\X").matcher(text).results().count();
    }

    private static byte[] readBytes(String path) {
        try {
            return Files.readAllBytes(Path.of(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] digest(String algorithm, byte[] content) {
        try {
            return MessageDigest.getInstance(algorithm).digest(content);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Gives a file's text. */
    static String readFile(String path) {
        return new String(readBytes(path), StandardCharsets.UTF_8);
    }

    /** Gives a file's bytes in base 64. */
    static String fileBase64(String path) {
        return Base64.getEncoder().encodeToString(readBytes(path));
    }

    /** Gives a file's SHA-256 digest in base 64. */
    static String fileBase64Sha256(String path) {
        return Base64.getEncoder().encodeToString(digest("SHA-256", readBytes(path)));
    }

    /** Gives a text's SHA-1 digest in hexadecimal. */
    static String sha1(String text) {
        return String.format("%040x", new BigInteger(1, digest("SHA-1", text.getBytes(StandardCharsets.UTF_8))));
    }

    /** Encodes a text. */
    static String toBase64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Decodes a text. */
    static String fromBase64(String encoded) {
        return new String(Base64.getDecoder().decode(encoded.replaceAll("[\r\n]", "")), StandardCharsets.UTF_8);
    }

    /** Reads a length of time such as "1h30m", and gives null for an empty text. */
    static Duration duration(String text) {
        var nanoseconds = Map.of("ns", 1.0, "us", 1e3, "µs", 1e3, "ms", 1e6, "s", 1e9, "m", 60e9, "h", 3600e9);
        var part = Pattern.compile("([\\d.]+)(ns|us|µs|ms|s|m|h)");
        if (!text.equals("0") && !part.matcher(text).replaceAll("").isEmpty()) {
            fail("\"" + text + "\" is no length of time");
        }
        var parts = part.matcher(text).results();
        var sum = parts
            .mapToDouble(match -> Double.parseDouble(match.group(1)) * nanoseconds.get(match.group(2)))
            .sum();
        return text.isEmpty() ? null : Duration.ofNanos(Math.round(sum));
    }

    private static <T> T mismatch(Object value, String wanted) {
        var given = value == null ? "null" : "a value of the type " + value.getClass().getSimpleName();
        return fail(given + " is given where " + wanted + " is needed");
    }

    /** Converts a string, a number or a bool. A number has no exponent, and a whole one has no fraction. */
    static String asString(Object value) {
        if (value instanceof Number) {
            return new BigDecimal(value.toString()).stripTrailingZeros().toPlainString();
        }
        return value instanceof String || value instanceof Boolean ? value.toString() : mismatch(value, "a string");
    }

    /** Converts a bool, or a string that spells one. */
    static boolean asBool(Object value) {
        var spellings = Map.of("true", true, "1", true, "false", false, "0", false);
        var truth = value instanceof String ? spellings.get(value) : value;
        return truth instanceof Boolean ? (Boolean) truth : Pcl.<Boolean>mismatch(value, "a bool");
    }

    private static BigDecimal decimal(Object value) {
        var isNumber = value instanceof Number || value instanceof String;
        return isNumber ? new BigDecimal(value.toString()) : mismatch(value, "a number");
    }

    /** Converts a number, or a string that spells one. */
    static double asNumber(Object value) {
        return decimal(value).doubleValue();
    }

    /** Converts a whole number, or a string that spells one. */
    static long asLong(Object value) {
        var number = decimal(value);
        if (number.compareTo(BigDecimal.valueOf(number.longValue())) != 0) {
            fail("a whole number of up to 64 bits is needed");
        }
        return number.longValue();
    }

    /** Converts a whole number for an index, or for an integer of an SDK. */
    static int asInt(Object value) {
        var number = asLong(value);
        if (number != (int) number) {
            fail("a whole number of up to 32 bits is needed");
        }
        return (int) number;
    }

    /** Gives a field of one of the program's own classes its name in PCL. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Key {
        String value();
    }

    /** Marks a field of one of the program's own classes that counts as missing where it is null. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface MayBeMissing {}

    /** Names a type that has arguments, as in {@code new Pcl.Shape<List<String>>() {}}. */
    abstract static class Shape<T> {}

    /** Gives a value as lists, maps, strings, numbers and bools. Assets, resources and inputs stay as they are. */
    static Object untyped(Object value) {
        var opened = open(value);
        if (opened instanceof List) {
            return convertElements((List<?>) opened, item -> untyped(item));
        }
        return opened instanceof Map ? convertValues((Map<?, ?>) opened, item -> untyped(item)) : opened;
    }

    private static List<Object> convertElements(List<?> list, Function<Object, Object> change) {
        return list.stream().map(change).collect(Collectors.toList());
    }

    private static Map<String, Object> convertValues(Map<?, ?> map, Function<Object, Object> change) {
        var changed = new LinkedHashMap<String, Object>();
        map.forEach((key, item) -> changed.put((String) key, change.apply(item)));
        return changed;
    }

    /** Does for a value itself what untyped does for all its parts. */
    private static Object open(Object value) {
        try {
            if (value instanceof Optional) {
                return open(((Optional<?>) value).orElse(null));
            } else if (value instanceof Either) {
                return open(((Either<?, ?>) value).either(left -> (Object) left, right -> right));
            } else if (value instanceof JsonElement) {
                return new Gson().fromJson((JsonElement) value, Object.class);
            } else if (value instanceof Enum) {
                return value.getClass().getMethod("getValue").invoke(value);
            } else if (value instanceof Long) {
                return ((Long) value).doubleValue();
            } else if (value == null || !hasFields(value.getClass())) {
                return value;
            }
            var fields = new LinkedHashMap<String, Object>();
            for (var field : value.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                var keepsNull = isOwn(value.getClass()) && !field.isAnnotationPresent(MayBeMissing.class);
                if (!field.isSynthetic() && (field.get(value) != null || keepsNull)) {
                    fields.put(keyOf(field), field.get(value));
                }
            }
            return fields;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isOwn(Class<?> type) {
        return type.getPackage() == Pcl.class.getPackage() && !Resource.class.isAssignableFrom(type);
    }

    private static boolean hasFields(Class<?> type) {
        return isOwn(type) || type.isAnnotationPresent(CustomType.class);
    }

    /** An SDK gives a property's name to the setter of its builder, if Java spells it otherwise. */
    private static String keyOf(Field field) {
        for (var builder : field.getDeclaringClass().getDeclaredClasses()) {
            for (var method : builder.getMethods()) {
                var setter = method.getAnnotation(CustomType.Setter.class);
                if (setter != null && !setter.value().isEmpty() && method.getName().equals(field.getName())) {
                    return setter.value();
                }
            }
        }
        return field.isAnnotationPresent(Key.class) ? field.getAnnotation(Key.class).value() : field.getName();
    }

    /** Reads a list or a map of an SDK's object, whose getter gives an empty one where it is missing. */
    static <O, T> T unlessMissing(O object, String key, Function<O, T> getter) {
        return ((Map<?, ?>) open(object)).containsKey(key) ? getter.apply(object) : null;
    }

    /** Gives a value another type, and stops the program if it does not fit. Null stays null. */
    static <T> T convert(Object value, Class<T> type) {
        return type.cast(convertTo(value, type));
    }

    /** Is the other convert, for a type that has arguments. */
    @SuppressWarnings("unchecked")
    static <T> T convert(Object value, Shape<T> shape) {
        var declared = (ParameterizedType) shape.getClass().getGenericSuperclass();
        return (T) convertTo(value, declared.getActualTypeArguments()[0]);
    }

    private static Object convertTo(Object value, Type type) {
        var generic = type instanceof ParameterizedType ? (ParameterizedType) type : null;
        var raw = (Class<?>) (generic == null ? type : generic.getRawType());
        var opened = open(value);
        if (opened == null || raw == Object.class) {
            return untyped(opened);
        } else if (generic == null && raw.isInstance(value)) {
            return value;
        } else if (generic != null) {
            var arguments = generic.getActualTypeArguments();
            if (raw == Output.class) {
                var output = opened instanceof Output ? (Output<?>) opened : Output.of(opened);
                return output.applyValue(known -> convertTo(known, arguments[0]));
            } else if (raw == Either.class) {
                // The core SDK sends either side alike.
                return Either.ofLeft(untyped(opened));
            } else if (raw == List.class && opened instanceof List) {
                return convertElements((List<?>) opened, item -> convertTo(item, arguments[0]));
            } else if (raw == Map.class && opened instanceof Map) {
                return convertValues((Map<?, ?>) opened, item -> convertTo(item, arguments[1]));
            }
        }
        return raw.isInstance(opened) ? opened : convertToClass(opened, raw);
    }

    private static Object convertToClass(Object value, Class<?> type) {
        if (type == String.class) {
            return asString(value);
        } else if (type == Boolean.class) {
            return asBool(value);
        } else if (type == Integer.class) {
            return asInt(value);
        } else if (type == Long.class) {
            return asLong(value);
        } else if (type == Double.class) {
            return asNumber(value);
        } else if (type == JsonElement.class) {
            return new GsonBuilder().serializeNulls().create().toJsonTree(untyped(value));
        }
        for (var member : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (asString(open(member)).equals(asString(value))) {
                return member;
            }
        }
        try {
            if (value instanceof Map && InputArgs.class.isAssignableFrom(type)) {
                return buildInputs((Map<?, ?>) value, type);
            } else if (value instanceof Map && hasFields(type)) {
                return fill((Map<?, ?>) value, type);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(Objects.requireNonNullElse(e.getCause(), e));
        }
        return mismatch(value, type.getSimpleName());
    }

    private static Object fill(Map<?, ?> values, Class<?> type) throws ReflectiveOperationException {
        var constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        var filled = constructor.newInstance();
        for (var field : type.getDeclaredFields()) {
            field.setAccessible(true);
            field.set(filled, convertTo(values.get(keyOf(field)), field.getGenericType()));
        }
        return filled;
    }

    /** The builder adds the schema's defaults. */
    private static Object buildInputs(Map<?, ?> values, Class<?> type) throws ReflectiveOperationException {
        var builder = type.getMethod("builder").invoke(null);
        for (var field : type.getDeclaredFields()) {
            var property = field.getAnnotation(Import.class);
            var value = property == null ? null : convertTo(values.get(property.name()), field.getGenericType());
            for (var setter : builder.getClass().getDeclaredMethods()) {
                var isNamed = List.of(field.getName(), field.getName() + "_").contains(setter.getName());
                if (
                    value != null &&
                    isNamed &&
                    Arrays.equals(setter.getParameterTypes(), new Object[] { field.getType() })
                ) {
                    setter.invoke(builder, value);
                }
            }
        }
        return builder.getClass().getMethod("build").invoke(builder);
    }

    /** Reads JSON, with numbers as doubles. */
    static Object parseJson(String text) {
        try (var reader = new JsonReader(new StringReader(text))) {
            var value = new Gson().getAdapter(Object.class).read(reader);
            return reader.peek() == JsonToken.END_DOCUMENT ? value : fail("more text follows the JSON");
        } catch (IOException e) {
            return fail("a value of the configuration is no JSON");
        }
    }

    /** Reads a value of the configuration that has no type. */
    static Object jsonOrText(String text) {
        return attempt(() -> parseJson(text), () -> text);
    }

    /** Gives equal values one form, which has sorted keys and no fraction for a whole number. */
    @SuppressWarnings("unchecked")
    private static Object normalize(Object value) {
        if (value instanceof List) {
            return convertElements((List<?>) value, item -> normalize(item));
        } else if (value instanceof Map) {
            var map = (Map<String, ?>) value;
            var sorted = new LinkedHashMap<String, Object>();
            sortedKeys(map).forEach(key -> sorted.put(key, normalize(map.get(key))));
            return sorted;
        }
        return value instanceof Number ? new BigDecimal(asString(value)) : value;
    }

    /** Encodes a value, with sorted keys. */
    static String toJson(Object value) {
        return new GsonBuilder().serializeNulls().create().toJson(normalize(value));
    }

    /** Compares two values whatever their Java types are. */
    static boolean equal(Object a, Object b) {
        return Objects.equals(normalize(a), normalize(b));
    }

    /** Reads a list or a map, and stops the program if the key is missing. */
    @SuppressWarnings("unchecked")
    static Object get(Object collection, Object key) {
        if (collection instanceof List) {
            return ((List<?>) collection).get(asInt(key));
        } else if (collection instanceof Map) {
            return at((Map<String, ?>) collection, asString(key));
        }
        return mismatch(collection, "a list or a map");
    }

    /** Gives the indexes of a list, or the sorted keys of a map. */
    @SuppressWarnings("unchecked")
    static List<Object> keysOf(Object collection) {
        if (collection instanceof List) {
            return new ArrayList<>(upTo(((List<?>) collection).size()));
        } else if (collection instanceof Map) {
            return new ArrayList<>(sortedKeys((Map<String, ?>) collection));
        }
        return mismatch(collection, "a list or a map");
    }

    /** Counts the characters of a text, or the elements of a collection. */
    static int lengthOf(Object value) {
        return value instanceof String ? characters((String) value) : keysOf(value).size();
    }

    /** Gives a list as it is, no element for null, and any other value as the only element. */
    static List<Object> splat(Object value) {
        if (value instanceof List) {
            return new ArrayList<>((List<?>) value);
        }
        return value == null ? List.of() : List.of(value);
    }

    /** Gives one key for each resource of a range. That of true is null. */
    static List<Object> rangeKeys(Object over) {
        if (over instanceof Boolean) {
            return (Boolean) over ? Collections.singletonList(null) : List.of();
        }
        return over instanceof Number ? new ArrayList<>(upTo(asNumber(over))) : keysOf(over);
    }

    /** Gives the value of a range for one of its keys. */
    static Object rangeValue(Object over, Object key) {
        return over instanceof Boolean || over instanceof Number ? key : get(over, key);
    }

    /** Gathers resources from any depth. */
    static List<Resource> resourcesIn(Object... values) {
        var found = new ArrayList<Resource>();
        for (var value : values) {
            if (value instanceof Resource) {
                found.add((Resource) value);
            } else if (value != null) {
                keysOf(value).forEach(key -> found.addAll(resourcesIn(get(value, key))));
            }
        }
        return found;
    }

    /** Waits for every output in a map. */
    static <T> Output<Map<String, T>> allValues(Map<String, Output<T>> outputs) {
        var keys = new ArrayList<>(outputs.keySet());
        return Output.all(outputs.values()).applyValue(values -> {
            var map = new LinkedHashMap<String, T>();
            for (var i = 0; i < keys.size(); i++) {
                map.put(keys.get(i), values.get(i));
            }
            return map;
        });
    }

    /**
     * Passes what the core SDK can send, and a setter has no type for: a collection with outputs among its elements,
     * each of which stays secret or unknown by itself.
     */
    @SuppressWarnings("unchecked")
    static <T> Output<T> input(Object parts) {
        return (Output<T>) Output.ofNullable(parts);
    }

    /** Is input, for a property that the schema makes plain. */
    @SuppressWarnings("unchecked")
    static <T> T plainInput(Object parts) {
        return (T) parts;
    }

    /** Leaves a property unset for null, so that it gets the schema's default. */
    static <T> Output<T> unlessNull(T value) {
        return value == null ? null : Output.of(value);
    }

}
