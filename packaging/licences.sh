# shellcheck shell=bash disable=SC2034
# Gathers the licences of the libraries in a package, and says where their source is.

compiled_in_packages=(libboost-dev libfmt-dev libtomlplusplus-dev fonts-inter)

# credit FOLDER PACKAGE...: for what comes from these installed Debian packages.
credit() {
    local folder=$1 package
    for package in "${@:2}"; do
        # Boost's package only stands for that of its present version.
        [[ $package != libboost-dev ]] || package=$(dpkg-query -S /usr/include/boost/version.hpp | sed 's/: .*//')
        install -D -m 644 "/usr/share/doc/${package%:*}/copyright" "$folder/${package%:*}.txt"
        dpkg-query -W -f='${source:Package} ${source:Version}\n' "$package" >>"$folder/debian-sources.txt"
    done
}

close_credits() {
    local folder=$1
    sort -u -o "$folder/debian-sources.txt" "$folder/debian-sources.txt"
    cp -rL /usr/share/common-licenses "$folder"
    {
        cat <<'TEXT'
Brevet comes with libraries and a typeface by other authors. Their licences are in this folder.
Where one refers to /usr/share/common-licenses, see the folder common-licenses here.

Qt is used under the GNU Lesser General Public License, version 3. Its libraries are separate
files, which you may replace with your own build.

Each was built from one of the source packages of Debian below, with no change by Brevet.
The scripts that build and gather them are in the folder "packaging" of Brevet's source.

TEXT
        awk '{ print "https://snapshot.debian.org/package/" $1 "/" $2 "/" }' "$folder/debian-sources.txt"
    } >"$folder/README.txt"
}
