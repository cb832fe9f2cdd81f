# Sourced by the entry scripts, from the repository root. Brings .conda up to date with
# environment.yml and defines `build`. Everything is printed on standard error.

prefix="$PWD/.conda"
mkdir -p build

conda_tool() {
    command -v micromamba || command -v mamba || command -v conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}"
}

create_environment() {
    local tool
    tool=$(conda_tool)
    if [[ -z $tool ]]; then
        echo "Tessera needs micromamba, mamba or conda on the PATH." >&2
        return 1
    fi
    echo "Creating the environment in $prefix (about 6 GB, once)" >&2
    rm -rf "$prefix" build/CMakeCache.txt build/build.ninja
    "$tool" env create --yes --quiet --prefix "$prefix" --file environment.yml >&2 </dev/null
    # The compilers and pkg-config split their own path at a space, unless it is escaped.
    if [[ $prefix == *' '* ]]; then
        local file text
        for file in "$prefix"/lib/gcc/*/*/specs "$prefix"/bin/*.cfg "$prefix"/{lib,share}/pkgconfig/*.pc; do
            text=$(<"$file")
            [[ $text != *"$prefix"* ]] || printf '%s\n\n' "${text//"$prefix"/"${prefix// /\\ }"}" >"$file"
        done
    fi
    cp environment.yml "$prefix/environment.yml"
}

# build TARGET: silent when nothing is stale. The lock lets several ./run start at once.
build() (
    flock 9
    cmp -s environment.yml "$prefix/environment.yml" || create_environment
    export PATH="$prefix/bin:$PATH"
    unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
    [[ -f build/build.ninja ]] || cmake --preset release --log-level=WARNING >&2
    cmake --build --preset release --target "$1" </dev/null | sed -u '/^ninja: no work to do\|Re-checking globbed/d' >&2
) 9>build/.lock
