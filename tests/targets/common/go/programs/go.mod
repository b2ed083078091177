module example/programs

go 1.24
