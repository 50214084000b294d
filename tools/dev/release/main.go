// Command release builds a release of the rules from the commit that is checked out: the tool and the
// generators for each platform, and two archives that know those binaries' URLs and hashes. Only the
// one that ends in -source depends on rules_go and Gazelle, and can build the tool for another platform.
//
//	go run ./tools/dev/release -version 1.2.3 -base-url https://example.com/v1.2.3 -out /tmp/release
//
// It prints the lines with which a workspace takes the release.
package main

import (
	"flag"
	"log"
	"os"
	"strings"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	var r release
	flag.StringVar(&r.version, "version", "", "the release's version, such as 1.2.3")
	flag.StringVar(&r.baseURL, "base-url", "", "the URL of the folder that the output will be uploaded to")
	flag.StringVar(&r.out, "out", "", "the folder to write")
	platforms := flag.String("platforms", strings.Join(allPlatforms, ","), "the platforms that get a prebuilt tool; others need the -source archive")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: see -help", flag.Arg(0))
	}
	r.platforms = strings.Split(*platforms, ",")
	if err := r.build(os.Stdout); err != nil {
		log.Fatal(err)
	}
}
