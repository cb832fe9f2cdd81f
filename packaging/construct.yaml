# The installer holds Tessera's package and all that it needs. packaging/build fills in the variables.
name: Tessera
version: {{ environ["TESSERA_VERSION"] }}
installer_type: sh
channels:
  - {{ environ["TESSERA_CHANNEL"] }}
  - conda-forge
# The installation records where its packages came from, which must not be the builder's folder.
channels_remap:
  - src: {{ environ["TESSERA_CHANNEL"] }}
    dest: file:///tessera
specs:
  - tessera
  - python
license_file: ../LICENSE
default_prefix: $HOME/.local/opt/tessera
check_path_spaces: false
initialize_conda: false
register_envs: false
keep_pkgs: false
post_install: post_install.sh
