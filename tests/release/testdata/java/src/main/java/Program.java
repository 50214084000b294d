import com.acme.cert.web.Certificate;
import com.acme.cert.web.CertificateArgs;
import com.acme.key.PrivateKey;
import com.acme.key.Utilities;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

public class Program {
    public static void main(String[] arguments) {
        Mocks mocks = resource -> {
            if (resource.name.equals("site")) {
                System.out.println(resource.type + " " + Utilities.getVersion());
            }
            return CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of(resource.name), resource.inputs));
        };
        PulumiTest.withMocks(mocks)
            .runTest(context -> new Certificate("site", CertificateArgs.builder().domain("example.com").key(new PrivateKey("key")).build()))
            .throwOnError();
    }
}
