import com.google.gson.JsonParser;
import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.deployment.internal.DeploymentInstanceHolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs Java programs in one JVM, since each would take seconds to start. */
public class Run {
    public static void main(String[] args) throws Exception {
        for (var element : JsonParser.parseString(Files.readString(Path.of("jobs.json"))).getAsJsonArray()) {
            var job = element.getAsJsonObject();
            var dir = Path.of(job.get("dir").getAsString());
            var monitor = job.get("monitor").getAsString();
            if (Files.exists(dir.resolve("failure.txt"))) {
                continue;
            }
            environment().putAll(Map.of(
                "PULUMI_MONITOR", monitor, "PULUMI_ENGINE", monitor, "PULUMI_ORGANIZATION", "organization",
                "PULUMI_PROJECT", job.get("project").getAsString(), "PULUMI_STACK", "stack", "PULUMI_DRY_RUN", "false",
                "PULUMI_CONFIG", job.get("config").getAsString(), "PULUMI_CONFIG_SECRET_KEYS", job.get("secrets").getAsString()));
            System.setProperty("user.dir", job.get("workDir").getAsString());
            var failure = run("program_" + dir.getFileName() + ".App");
            Files.writeString(dir.resolve("failure.txt"), failure);
            if (!failure.isEmpty()) { // What the program has left running would take part in the next.
                var self = ProcessHandle.current().info();
                var command = new ArrayList<>(List.of(self.arguments().orElseThrow()));
                command.add(0, self.command().orElseThrow());
                System.exit(new ProcessBuilder(command).inheritIO().start().waitFor());
            }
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

    static String run(String main) {
        DeploymentInstanceHolder.internalUnsafeDestroyInstance();
        try {
            var stack = Class.forName(main).getMethod("stack", Context.class);
            int code = Pulumi.runAsync(context -> {
                try {
                    stack.invoke(null, context);
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(e.getCause());
                }
            }).get(60, TimeUnit.SECONDS);
            return code == 0 ? "" : "exit code " + code;
        } catch (Exception e) {
            return e.toString();
        }
    }
}
