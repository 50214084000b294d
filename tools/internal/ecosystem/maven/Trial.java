import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.core.annotations.ResourceType;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Loads every class that a file lists, and constructs each resource under mocks. */
public final class Trial implements Mocks {
    @Override
    public CompletableFuture<ResourceResult> newResourceAsync(ResourceArgs args) {
        return CompletableFuture.completedFuture(ResourceResult.of(Optional.of("id"), Map.of()));
    }

    public static void main(String[] arguments) throws Exception {
        List<String> names = Files.readAllLines(Path.of(arguments[0]));
        List<Class<?>> resources = new ArrayList<>();
        // A Config class reads the deployment as it loads.
        PulumiTest.withMocks(new Trial()).runTest(context -> {
            names.stream().map(Trial::load).filter(loaded -> loaded.isAnnotationPresent(ResourceType.class)).forEach(resources::add);
            resources.forEach(Trial::construct);
        }).throwOnError();
        System.out.printf("%d classes and %d resources work%n", names.size(), resources.size());
        System.exit(0);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new IllegalStateException(name + ": " + (e.getCause() == null ? e : e.getCause()), e);
        }
    }

    private static void construct(Class<?> resource) {
        try {
            for (Constructor<?> constructor : resource.getConstructors()) {
                if (constructor.getParameterCount() == 2) {
                    constructor.newInstance(resource.getName(), requiredInputs(constructor.getParameterTypes()[1]));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(resource.getName(), e);
        }
    }

    /** Gives each a string, since an Output has lost its type at run time. */
    private static Object requiredInputs(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> empty = type.getDeclaredConstructor();
        empty.setAccessible(true);
        Object args = empty.newInstance();
        for (Field field : type.getDeclaredFields()) {
            Import input = field.getAnnotation(Import.class);
            if (input != null && input.required() && field.getType() == Output.class) {
                field.setAccessible(true);
                field.set(args, Output.of("sample"));
            }
        }
        return args;
    }
}
