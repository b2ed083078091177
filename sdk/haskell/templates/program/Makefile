# make builds @NAME@.elf and @IMAGE@ from src/; make run runs them.

NAME = @NAME@
GHCFLAGS = -O -Wall

.PHONY: all run clean

# GHC itself decides what to compile again.
all:
	kiln exec -- @TRIPLE@-ghc $(GHCFLAGS) -isrc -outputdir obj src/Main.hs -o $(NAME).elf
	kiln pack $(NAME).elf -o $(NAME).@PACKED@

run: all
	kiln run $(RUNFLAGS) $(NAME).elf -- $(ARGS)

clean:
	rm -rf obj $(NAME).elf $(NAME).@PACKED@
