import com.pulumi.disk.Utilities;
import com.pulumi.disk.fs.File;
import com.pulumi.disk.fs.FileArgs;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.website.Page;
import com.pulumi.website.PageArgs;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

public class Program {
    public static void main(String[] arguments) {
        System.out.println(Utilities.getVersion());
        Mocks mocks = args -> {
            System.out.println(args.type);
            return CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of(args.name), Map.of()));
        };
        PulumiTest.withMocks(mocks).runTest(context -> {
            var stylesheet = new File("style", FileArgs.builder().path("style.css").content("").build());
            new Page("home", PageArgs.builder().title("Home").stylesheet(stylesheet).build());
        }).throwOnError();
    }
}
