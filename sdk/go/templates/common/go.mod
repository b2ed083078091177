module example/@PACKAGE@

go 1.24
