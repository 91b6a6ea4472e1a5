# JUnit 5, from Debian's package junit5.
file(GLOB junit CONFIGURE_DEPENDS
    /usr/share/java/junit-jupiter-api.jar /usr/share/java/junit-jupiter-engine.jar
    /usr/share/java/junit-platform-commons.jar /usr/share/java/junit-platform-console.jar
    /usr/share/java/junit-platform-engine.jar /usr/share/java/junit-platform-launcher.jar
    /usr/share/java/junit-platform-reporting.jar /usr/share/java/apiguardian-api.jar /usr/share/java/opentest4j.jar
    /usr/share/java/open-test-reporting-events.jar /usr/share/java/open-test-reporting-schema.jar
    /usr/share/java/picocli.jar)
if(NOT junit MATCHES junit-platform-console)
    add_test(NAME java_client COMMAND sh -c "echo 'The build found no JUnit 5.'; exit 1")
    return()
endif()

set(tests ${CMAKE_CURRENT_BINARY_DIR}/heel-client-tests.jar)
heel_jar(${tests} src/test/*.java ${client} ${HEEL_GSON_JAR} ${junit})
add_custom_target(java_tests ALL DEPENDS ${tests})
add_dependencies(java_tests java heel)
string(JOIN ":" class_path ${tests} ${client} ${example} ${HEEL_GSON_JAR} ${junit})
# For scripts/bench-java.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/class-path ${class_path})

set(run_junit ${Java_JAVA_EXECUTABLE} -cp ${class_path} org.junit.platform.console.ConsoleLauncher
    --disable-banner --disable-ansi-colors --fail-if-no-tests)
add_test(NAME java_client COMMAND ${run_junit} --select-package heel.client --exclude-classname .*ExampleServerTest)
add_test(NAME java_example COMMAND ${run_junit} --select-class heel.client.ExampleServerTest)
set_tests_properties(java_client java_example PROPERTIES
    TIMEOUT 900 ENVIRONMENT "HEEL=$<TARGET_FILE:heel>;HEEL_SOURCE=${PROJECT_SOURCE_DIR}")
# It is the longest suite, so it starts first.
set_tests_properties(java_example PROPERTIES COST 1000)
