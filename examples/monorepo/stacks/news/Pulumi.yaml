name: news
runtime: yaml
resources:
  home:
    type: pulumi:pulumi:StackReference
    properties:
      name: ${pulumi.organization}/home/dev
  banner:
    type: banner:Banner
    properties:
      text: Read ${home.outputs["page"]}
outputs:
  banner: ${banner.content}
