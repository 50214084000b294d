<project>
  <licenses>
    <license><name>Apache-2.0</name><url>https://www.apache.org/licenses/LICENSE-2.0.txt</url></license>
  </licenses>
  <developers>
    <developer><name>Acme</name><email>sdks@example.com</email></developer>
  </developers>
</project>
