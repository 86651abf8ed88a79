<component name="ProjectRunConfigurationManager">
  <configuration name="Debug the failing test" type="CMakeRunConfiguration" factoryName="Application"
      default="false" PROJECT_NAME="plab" TARGET_NAME="plab_host" CONFIG_NAME="default"
      RUN_PATH="$PROJECT_DIR$/.plab/debug/plab_host" PROGRAM_PARAMS="@.plab/debug/arguments"
      WORKING_DIR="file://$PROJECT_DIR$" PASS_PARENT_ENVS_2="true">
    <method v="2">
      <option name="RunConfigurationTask" enabled="true"
          run_configuration_name="Find the failing test" run_configuration_type="ShConfigurationType" />
    </method>
  </configuration>
</component>
