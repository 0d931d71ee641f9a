# shellcheck shell=bash disable=SC2034
# The Debian packages that each task of ./run needs, and how it installs them.

build_packages=(
    g++ cmake ninja-build libboost-dev libfmt-dev libtomlplusplus-dev libutf8proc-dev libminizip-dev zlib1g-dev
    libqrcodegencpp-dev
    qt6-base-dev qt6-qpa-plugins libqt6sql6-sqlite qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-translations-l10n libcups2-dev fonts-inter fonts-dejavu-core
)
test_packages=(poppler-utils python3 chromium)
lint_packages=(git jq python3 clang-19 clang-format-19 clang-tidy-22 shellcheck mypy)
sanitizer_packages=(clang-19 libclang-rt-19-dev)
packaging_packages=(git dpkg-dev file patchelf libxcursor1 lintian desktop-file-utils appstream)
proof_packages=(git curl jq poppler-utils xvfb xauth xdotool shared-mime-info libglib2.0-bin)
windows_packages=(
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-private-dev dpkg-dev make tcl nsis zip librsvg2-bin icoutils
)
wine_packages=(wine wine64 xvfb xauth xdotool poppler-utils unzip fonts-liberation)

need() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. You need the likes of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# The tools that check the phones' page. Debian's TypeScript and ESLint are too old for it.
need_page_tools() {
    command -v npm >/dev/null || need nodejs npm
    local folder
    folder=$(dirname "${BASH_SOURCE[0]}")/../tests/browser
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
        npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel=error
}
