import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.reflect.TypeToken;
import com.pulumi.Pulumi;
import com.pulumi.asset.AssetOrArchive;
import com.pulumi.asset.RemoteArchive;
import com.pulumi.asset.StringAsset;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.Export;
import com.pulumi.core.annotations.Import;
import com.pulumi.core.annotations.ResourceType;
import com.pulumi.core.internal.Internal;
import com.pulumi.core.internal.OutputData;
import com.pulumi.resources.ComponentResource;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.InputArgs;
import com.pulumi.resources.Resource;
import com.pulumi.resources.ResourceArgs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Uses each member that round.json lists, and reports what it reads. */
public final class Values {
    private static final Gson GSON = new Gson();
    private final JsonObject round = JsonParser.parseString(text("round.json")).getAsJsonObject();
    /** Has the class and the method of each function and variable, by its token. */
    private final JsonObject methods = JsonParser.parseString(text("methods.json")).getAsJsonObject();
    private final Map<String, Class<?>> resources = new HashMap<>();
    private final List<Class<?>> inputClasses = new ArrayList<>();

    public static void main(String[] arguments) {
        Pulumi.run(context -> {
            try {
                new Values().useAll();
            } catch (IOException | ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
            Runtime.getRuntime().halt(0); // What has failed may never finish.
        });
    }

    private static String text(String file) {
        try {
            return Files.readString(Path.of(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void useAll() throws IOException, ClassNotFoundException {
        for (String name : text("classes.txt").split("\n")) {
            Class<?> loaded = Class.forName(name, false, Values.class.getClassLoader());
            if (loaded.isAnnotationPresent(ResourceType.class)) {
                resources.put(loaded.getAnnotation(ResourceType.class).type(), loaded);
            } else if (InputArgs.class.isAssignableFrom(loaded)) {
                inputClasses.add(loaded);
            }
        }
        for (JsonElement use : round.getAsJsonArray("uses")) {
            Map<String, Object> report = new HashMap<>();
            try {
                use(use.getAsJsonObject(), report);
            } catch (Exception | LinkageError e) {
                Throwable cause = e;
                while (cause.getCause() != null) {
                    cause = cause.getCause();
                }
                report.put("error", cause.toString().split("\n")[0]);
            }
            Files.writeString(Path.of("reports.json"), GSON.toJson(report) + "\n", StandardOpenOption.APPEND);
        }
    }

    private void use(JsonObject use, Map<String, Object> report) throws Exception {
        String kind = use.get("kind").getAsString();
        String token = use.get("token").getAsString();
        JsonObject inputs = kind.equals("config") ? null : use.getAsJsonObject("inputs");
        // A program leaves out arguments that it has no use for.
        int count = inputs == null || inputs.getAsJsonObject("value").size() == 0 ? 0 : 1;
        if (kind.equals("resource")) {
            Constructor<?> constructor = constructor(resources.get(token), 1 + count);
            Object resource = count == 0 ? constructor.newInstance("used") : constructor.newInstance("used", build(inputs, constructor.getParameterTypes()[1]));
            readOutputs((Resource) resource, use.getAsJsonArray("outputs"), report);
            return;
        }
        if (kind.equals("get")) {
            readOutputs(get(resources.get(token), inputs), use.getAsJsonArray("outputs"), report);
            return;
        }
        JsonArray place = methods.getAsJsonArray(kind + " " + token);
        Class<?> owner = Class.forName(place.get(0).getAsString());
        String name = place.get(1).getAsString() + (kind.equals("function") && round.get("isPlain").getAsBoolean() ? "Plain" : "");
        Method method = Arrays.stream(owner.getMethods()).filter(m -> m.getName().equals(name) && m.getParameterCount() == count).findAny().orElseThrow();
        Object self = kind.equals("config") ? owner.getConstructor().newInstance() : null;
        report.put("value", read(count == 0 ? method.invoke(self) : method.invoke(self, build(inputs, method.getParameterTypes()[0]))));
    }

    /** Calls the static method, which takes a state only if the schema has one. */
    private Resource get(Class<?> resource, JsonObject state) throws Exception {
        Method get = Arrays.stream(resource.getMethods()).filter(m -> m.getName().equals("get") && m.getParameterCount() > 2).findAny().orElseThrow();
        Object[] arguments = Arrays.copyOf(new Object[] {"found", Output.of("id")}, get.getParameterCount());
        if (state.getAsJsonObject("value").size() > 0) {
            arguments[2] = build(state, get.getParameterTypes()[2]);
        }
        return (Resource) get.invoke(null, arguments);
    }

    private static Constructor<?> constructor(Class<?> resource, int count) {
        return Arrays.stream(resource.getConstructors()).filter(c -> c.getParameterCount() == count).findAny().orElseThrow();
    }

    private static OutputData<?> await(Output<?> output) throws Exception {
        return Internal.of(output).getDataAsync().get(20, TimeUnit.SECONDS);
    }

    /** Finds the public method that goes with a field. It has an underscore more if a base class has that name. */
    private static Method accessor(Class<?> owner, String name, Class<?>... parameters) throws NoSuchMethodException {
        try {
            return owner.getDeclaredMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            return owner.getDeclaredMethod(name + "_", parameters);
        }
    }

    private void readOutputs(Resource resource, JsonArray names, Map<String, Object> report) throws Exception {
        await(resource.urn());
        Map<String, Object> values = new HashMap<>();
        List<String> secrets = new ArrayList<>();
        for (Field field : resource.getClass().getDeclaredFields()) {
            Export export = field.getAnnotation(Export.class);
            if (export != null && names.contains(GSON.toJsonTree(export.name()))) {
                OutputData<?> data = await((Output<?>) accessor(resource.getClass(), field.getName()).invoke(resource));
                values.put(export.name(), read(data.getValueNullable()));
                if (data.isSecret()) {
                    secrets.add(export.name());
                }
            }
        }
        report.putAll(Map.of("value", values, "secrets", secrets));
    }

    private Object read(Object value) throws Exception {
        Map<String, Object> object = new HashMap<>();
        if (value instanceof Output) {
            return read(await((Output<?>) value).getValueNullable());
        } else if (value instanceof CompletableFuture) {
            return read(((CompletableFuture<?>) value).get(20, TimeUnit.SECONDS));
        } else if (value instanceof Optional) {
            return read(((Optional<?>) value).orElse(null));
        } else if (value instanceof Either) {
            return read(((Either<?, ?>) value).either(left -> left, right -> right));
        } else if (value instanceof Resource) {
            return "$resource";
        } else if (value instanceof AssetOrArchive) {
            return Map.of(value instanceof StringAsset ? "$asset" : "$archive", Internal.from((AssetOrArchive) value).getValue());
        } else if (value instanceof Enum) {
            return value.getClass().getMethod("getValue").invoke(value);
        } else if (value instanceof List) {
            List<Object> list = new ArrayList<>();
            for (Object item : (List<?>) value) {
                list.add(read(item));
            }
            return list;
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                object.put((String) entry.getKey(), read(entry.getValue()));
            }
            return object;
        } else if (value != null && value.getClass().isAnnotationPresent(CustomType.class)) {
            for (Method setter : value.getClass().getMethod("builder").getReturnType().getDeclaredMethods()) {
                CustomType.Setter mark = setter.getAnnotation(CustomType.Setter.class);
                if (mark != null) {
                    Method getter = accessor(value.getClass(), setter.getName().replaceAll("\\$read$", ""));
                    object.put(mark.value().isEmpty() ? setter.getName() : mark.value(), read(getter.invoke(value)));
                }
            }
            return object;
        }
        return value;
    }

    private static Class<?> raw(Type type) {
        return TypeToken.get(type).getRawType();
    }

    private static Type parameter(Type type, int index) {
        return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[index] : Object.class;
    }

    private static Map<String, Field> imports(Class<?> type) {
        Map<String, Field> fields = new TreeMap<>();
        Map<String, Field> byName = new TreeMap<>();
        Arrays.stream(type.getDeclaredFields()).forEach(f -> byName.put(f.getName(), f));
        // A provider's input that is sent as JSON has the annotation on a second field.
        byName.values().stream().filter(f -> f.isAnnotationPresent(Import.class))
            .forEach(f -> fields.put(f.getAnnotation(Import.class).name(), byName.get(f.getName().replaceAll("[$]json$", ""))));
        return fields;
    }

    /** Tells whether a class is that of a node, in a union or among all classes. */
    private static boolean fits(JsonObject node, Class<?> type) {
        String kind = node.get("kind").getAsString();
        if (kind.equals("object") || kind.equals("enum")) {
            JsonElement names = node.has("names") ? node.get("names") : new JsonArray();
            return type.getSimpleName().toLowerCase().startsWith(node.get("class").getAsString().toLowerCase()) && GSON.toJsonTree(imports(type).keySet()).equals(names);
        }
        return Map.of("string", String.class, "integer", Integer.class, "number", Double.class, "boolean", Boolean.class, "list", List.class,
            "map", Map.class, "resource", Resource.class).getOrDefault(kind, AssetOrArchive.class).isAssignableFrom(type);
    }

    private Object build(JsonObject node, Type type) throws Exception {
        String kind = node.get("kind").getAsString();
        JsonElement value = node.get("value");
        Class<?> raw = raw(type);
        if (kind.equals("output") || kind.equals("secret")) {
            Object inner = build(value.getAsJsonObject(), type);
            return kind.equals("secret") && inner instanceof Output ? ((Output<?>) inner).asSecret() : inner;
        } else if (raw == Output.class) {
            return Output.of(build(node, parameter(type, 0)));
        } else if (raw == Either.class) {
            boolean isLeft = fits(node, raw(parameter(type, 0))) || !fits(node, raw(parameter(type, 1))) && raw(parameter(type, 0)) == Object.class;
            return isLeft ? Either.ofLeft(build(node, parameter(type, 0))) : Either.ofRight(build(node, parameter(type, 1)));
        } else if (raw == JsonElement.class) {
            return GSON.toJsonTree(build(node, Object.class));
        } else if (raw.isEnum()) {
            for (Object constant : raw.getEnumConstants()) {
                if (GSON.toJsonTree(read(constant)).equals(value)) {
                    return constant;
                }
            }
        }
        switch (kind) {
            case "list":
                List<Object> list = new ArrayList<>();
                for (JsonElement item : value.getAsJsonArray()) {
                    list.add(build(item.getAsJsonObject(), parameter(type, 0)));
                }
                return list;
            case "map":
            case "object":
                return buildObject(node, type);
            case "asset":
                return new StringAsset(value.getAsString());
            case "archive":
                return new RemoteArchive(value.getAsString());
            case "resource":
                return existing(value.getAsString(), Resource.class.isAssignableFrom(raw) ? raw : resources.get(value.getAsString()));
            default:
                return GSON.fromJson(value, raw == Integer.class || kind.equals("integer") ? Integer.class : Object.class);
        }
    }

    private Object buildObject(JsonObject node, Type type) throws Exception {
        Class<?> chosen = raw(type);
        if (chosen == Object.class && node.has("class")) {
            chosen = inputClasses.stream().filter(c -> fits(node, c)).max(Comparator.comparing(ResourceArgs.class::isAssignableFrom)).orElse(chosen);
        }
        if (!InputArgs.class.isAssignableFrom(chosen)) {
            Map<String, Object> map = new HashMap<>();
            for (Map.Entry<String, JsonElement> entry : node.getAsJsonObject("value").entrySet()) {
                map.put(entry.getKey(), build(entry.getValue().getAsJsonObject(), parameter(type, 1)));
            }
            return map;
        }
        Object builder = chosen.getMethod("builder").invoke(null);
        for (Map.Entry<String, JsonElement> entry : node.getAsJsonObject("value").entrySet()) {
            Field field = imports(chosen).get(entry.getKey());
            accessor(builder.getClass(), field.getName(), field.getType()).invoke(builder, build(entry.getValue().getAsJsonObject(), field.getGenericType()));
        }
        return builder.getClass().getMethod("build").invoke(builder);
    }

    private static Object existing(String token, Class<?> type) throws ReflectiveOperationException {
        String urn = "urn:pulumi:stack::project::" + token + "::other";
        if (type == null) {
            return new CustomResource(token, "other", ResourceArgs.Empty, CustomResourceOptions.builder().urn(urn).build()) {};
        }
        boolean isComponent = ComponentResource.class.isAssignableFrom(type);
        return constructor(type, 3).newInstance("other", null, isComponent ? ComponentResourceOptions.builder().urn(urn).build() : CustomResourceOptions.builder().urn(urn).build());
    }
}
