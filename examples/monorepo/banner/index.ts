import * as disk from "@pulumi/disk";
import * as pulumi from "@pulumi/pulumi";

export interface BannerArgs {
    /** What the banner says. */
    text: pulumi.Input<string>;
}

/** A line of text, kept in a file. */
export class Banner extends pulumi.ComponentResource {
    /** The file's text. */
    public readonly content: pulumi.Output<string>;
    /** The file itself. */
    public readonly file: disk.fs.File;

    constructor(name: string, args: BannerArgs, opts?: pulumi.ComponentResourceOptions) {
        super("banner:index:Banner", name, {}, opts);
        this.file = new disk.fs.File(name, { path: `${name}.txt`, content: pulumi.interpolate`** ${args.text} **` }, { parent: this });
        this.content = this.file.content;
        this.registerOutputs({ content: this.content });
    }
}
