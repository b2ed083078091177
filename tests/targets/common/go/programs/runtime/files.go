package main

import (
	"errors"
	"example/programs/check"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// The current folder has given.txt, and is left with made.txt.
func files() {
	check.Equal(string(check.Must(os.ReadFile("given.txt"))), "from the host\n")
	_, err := os.Open("absent")
	check.Equal(errors.Is(err, fs.ErrNotExist), true)

	check.Equal(os.MkdirAll("outer/inner folder", 0o777), nil)
	file := check.Must(os.Create("outer/inner folder/first.txt"))
	check.Must(file.WriteString("0123456789"))
	check.Must(file.WriteAt([]byte("ab"), 2))
	check.Equal(file.Truncate(8), nil)
	check.Equal(check.Must(file.Seek(-7, io.SeekEnd)), 1)
	check.Equal(string(check.Must(io.ReadAll(file))), "1ab4567")
	check.Equal(check.Must(file.Stat()).Size(), 8)
	check.Equal(file.Close(), nil)

	_, err = os.OpenFile(file.Name(), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
	check.Equal(errors.Is(err, fs.ErrExist), true)
	// The C library has another number for this one.
	check.Equal(errors.Is(os.Remove("outer"), syscall.ENOTEMPTY), true)
	file = check.Must(os.OpenFile(file.Name(), os.O_APPEND|os.O_WRONLY, 0))
	check.Must(io.Copy(file, strings.NewReader("!")))
	check.Equal(file.Close(), nil)

	var names []string
	check.Equal(filepath.WalkDir("outer", func(path string, _ fs.DirEntry, err error) error {
		names = append(names, path)
		return err
	}), nil)
	check.Equal(names, []string{"outer", "outer/inner folder", "outer/inner folder/first.txt"})

	home, whole := check.Must(os.Getwd()), check.Must(filepath.Abs(file.Name()))
	check.Equal(os.Chdir("outer"), nil)
	check.Equal(os.Rename(whole, filepath.Join(home, "made.txt")), nil)
	check.Equal(os.Chdir(home), nil)
	check.Equal(os.RemoveAll("outer"), nil)
	check.Equal(os.Remove(check.Must(os.MkdirTemp("", "scratch"))), nil)

	reader, writer, _ := os.Pipe()
	long := strings.Repeat("through a pipe ", 10000)
	go func() {
		check.Must(writer.WriteString(long))
		writer.Close()
	}()
	check.Equal(string(check.Must(io.ReadAll(reader))) == long, true)
}
