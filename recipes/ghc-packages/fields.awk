# Puts each field of a package's description on one line, as Cabal's layout depends on the length of the build's path.
# It leaves out those that name absent folders.
/^[^ ]/ {
    is_kept = !/^(haddock-[a-z]*|data-dir|dynamic-library-dirs|pkgroot):/
    if (is_kept && NR > 1)
        print ""
}
is_kept {
    for (word = 1; word <= NF; word++)
        printf "%s%s", (word == 1 && /^[^ ]/ ? "" : " "), $word
}
END { print "" }
