import com.pulumi.disk.fs.File;
import com.pulumi.disk.fs.FileArgs;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.website.Page;
import com.pulumi.website.PageArgs;
import com.pulumi.website.Utilities;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Both SDKs under Pulumi's mocks. */
public class SiteTest {
    public static void main(String[] arguments) {
        var inputs = new ConcurrentHashMap<String, Map<String, Object>>();
        Mocks mocks = args -> {
            inputs.put(args.type, args.inputs);
            return CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of(args.name), Map.of()));
        };
        PulumiTest.withMocks(mocks).runTest(context -> {
            var stylesheet = new File("style", FileArgs.builder().path("style.css").content("").build());
            new Page("home", PageArgs.builder().title("Home").stylesheet(stylesheet).build());
        }).throwOnError();

        expect("style.css", inputs.get("disk:fs:File").get("path"));
        expect("Home", inputs.get("website:index:Page").get("title"));
        expect("0.3.0", Utilities.getVersion());
    }

    private static void expect(Object want, Object got) {
        if (!want.equals(got)) {
            throw new AssertionError("got " + got + ", want " + want);
        }
    }
}
