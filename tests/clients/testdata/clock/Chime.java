package com.pulumi.clock.extras;

import com.pulumi.clock.Utilities;

public final class Chime {
    public static String chime() {
        return "chime " + Utilities.getVersion();
    }
}
