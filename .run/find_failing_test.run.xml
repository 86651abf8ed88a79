<component name="ProjectRunConfigurationManager">
  <configuration name="Find the failing test" type="ShConfigurationType" default="false">
    <option name="SCRIPT_TEXT" value="./plab test --prepare-debug" />
    <option name="SCRIPT_WORKING_DIRECTORY" value="$PROJECT_DIR$" />
    <option name="INTERPRETER_PATH" value="/bin/sh" />
    <option name="EXECUTE_SCRIPT_FILE" value="false" />
    <option name="EXECUTE_IN_TERMINAL" value="false" />
    <method v="2" />
  </configuration>
</component>
