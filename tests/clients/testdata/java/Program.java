import com.pulumi.clock.extras.Chime;
import com.pulumi.gcp.Utilities;
import com.pulumi.gcp.gkeonprem.BareMetalCluster;

public class Program {
    public static void main(String[] args) {
        System.out.println(BareMetalCluster.class.getSimpleName() + " " + Utilities.getVersion() + " " + Chime.chime());
    }
}
