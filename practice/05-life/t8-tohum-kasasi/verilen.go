package talim

import "os"

// borrow, os.Open'ın başka bir adıdır. Denetim, açtığın dosyaları onun sayesinde izler.
var borrow = os.Open
