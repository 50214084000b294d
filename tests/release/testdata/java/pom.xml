<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>program</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>
  <repositories>
    <repository><id>releases</id><url>file://${releases}</url></repository>
  </repositories>
  <dependencies>
    <!-- A range resolves only if the repository's metadata lists the version. -->
    <dependency><groupId>com.acme</groupId><artifactId>cert</artifactId><version>[1,2)</version></dependency>
  </dependencies>
</project>
