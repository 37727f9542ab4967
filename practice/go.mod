module example.com/gogiller/practice

go 1.26.0
