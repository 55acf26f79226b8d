<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rondo</groupId>
    <artifactId>rondo-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rondo-fairness-tests</artifactId>
  <description>A jqwik kit that checks programs, hosts and policies under many schedules.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rondo</groupId>
      <artifactId>rondo-trace</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutation testing, which is too slow for CI: see docs/testing.md. -->
    <profile>
      <id>mutation</id>
      <properties>
        <mutants>dev.rondo.runtime.*,dev.rondo.search.*</mutants>
      </properties>
      <!-- PIT mutates only direct dependencies. -->
      <dependencies>
        <dependency>
          <groupId>dev.rondo</groupId>
          <artifactId>rondo-runtime</artifactId>
        </dependency>
        <dependency>
          <groupId>dev.rondo</groupId>
          <artifactId>rondo-solver</artifactId>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <crossModule>true</crossModule>
              <targetClasses>${mutants}</targetClasses>
              <!-- Listing, explaining, editing and tracing use the search, and have slower tests. -->
              <excludedClasses>
                <class>dev.rondo.runtime.workers.*</class>
                <class>dev.rondo.search.Agenda*</class>
                <class>dev.rondo.search.Enumeration*</class>
                <class>dev.rondo.search.PartialProof*</class>
                <class>dev.rondo.search.Probe*</class>
                <class>dev.rondo.search.SolutionTable*</class>
                <class>dev.rondo.search.Inquiry*</class>
                <class>dev.rondo.search.Trial*</class>
                <class>dev.rondo.search.Dependents*</class>
                <class>dev.rondo.search.GoalsByKey*</class>
                <class>dev.rondo.search.Invalidation*</class>
                <class>dev.rondo.search.TermCount*</class>
                <class>dev.rondo.search.CacheImage*</class>
                <class>dev.rondo.search.Labels*</class>
              </excludedClasses>
              <additionalClasspathElements>
                <element>${project.basedir}/../runtime/target/test-classes</element>
                <element>${project.basedir}/../solver/target/test-classes</element>
              </additionalClasspathElements>
              <!-- A mutant that survives runs every test that reaches it, so these are the quick ones. -->
              <targetTests>
                <test>dev.rondo.runtime.*Test</test>
                <test>dev.rondo.search.*Test</test>
                <test>dev.rondo.rules.*Test</test>
                <test>dev.rondo.EditTest</test>
                <test>dev.rondo.ExplanationTest</test>
                <test>dev.rondo.fairness.ReferenceSample</test>
                <test>dev.rondo.fairness.RegressionTest</test>
              </targetTests>
              <excludedTestClasses>
                <test>dev.rondo.runtime.workers.*</test>
                <test>dev.rondo.search.DepthTest</test>
              </excludedTestClasses>
              <jvmArgs>
                <arg>-Xmx1g</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
              </jvmArgs>
              <timeoutConstant>4000</timeoutConstant>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
