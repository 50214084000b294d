import com.google.gson.JsonParser;
import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.deployment.internal.DeploymentInstanceHolder;
import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;

/** Compiles and runs Java programs in one JVM, since each would take seconds to start. */
public class Run {
    public static void main(String[] args) throws Exception {
        for (var element : JsonParser.parseString(java.nio.file.Files.readString(java.nio.file.Path.of("jobs.json"))).getAsJsonArray()) {
            var job = element.getAsJsonObject();
            var dir = Path.of(job.get("dir").getAsString());
            var monitor = job.get("monitor").getAsString();
            environment().putAll(Map.of(
                "PULUMI_MONITOR", monitor, "PULUMI_ENGINE", monitor, "PULUMI_PROJECT", "project", "PULUMI_STACK", "stack",
                "PULUMI_DRY_RUN", "false", "PULUMI_CONFIG", job.get("config").getAsString()));
            var failure = compile(dir);
            Files.writeString(dir.resolve("failure.txt"), failure.isEmpty() ? run(dir) : failure);
        }
        System.exit(0);
    }

    /** The core SDK reads its settings from nowhere else. */
    @SuppressWarnings("unchecked")
    static Map<String, String> environment() throws ReflectiveOperationException {
        var field = System.getenv().getClass().getDeclaredField("m");
        field.setAccessible(true);
        return (Map<String, String>) field.get(System.getenv());
    }

    static String compile(Path dir) {
        var printed = new ByteArrayOutputStream();
        var source = dir.resolve("src/main/java/generated_program/App.java");
        var code = ToolProvider.getSystemJavaCompiler().run(null, printed, printed, "-proc:none", "-encoding", "UTF-8", "-d", dir.toString(), source.toString());
        return code == 0 ? "" : printed.toString();
    }

    static String run(Path dir) {
        DeploymentInstanceHolder.internalUnsafeDestroyInstance();
        try (var loader = new URLClassLoader(new URL[] {dir.toUri().toURL()})) {
            var stack = loader.loadClass("generated_program.App").getMethod("stack", Context.class);
            int code = Pulumi.runAsync(context -> {
                try {
                    stack.invoke(null, context);
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(e);
                }
            }).get(60, TimeUnit.SECONDS);
            return code == 0 ? "" : "exit code " + code;
        } catch (Exception e) {
            return e.toString();
        }
    }
}
