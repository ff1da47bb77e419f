# Model-labelled from the source.
from: https://github.com/Dz298/ICRA23_universal_drone_controller/blob/cdb8a14bfb59a7d6ca99561cd8a8ee0ad9c1ffbc/root.tex
some_rows: true
files:
  - [latex, source-drone-controller/root.tex, fresh]
tables:
  - id: ["table1"]
    columns: ["Training Range", "Testing Range"]
    rows:
      - ["Mass (kg)", "0.142 0.114"]
      - ["Payload (% of Mass)", "10 5"]
      - ["Max. motor speed (rad/s)", "707 566"]
  - id: ["table4"]
    columns: ["Success Rate", "Height Err. (m)", "Ang. Vel. Err. (rad/s)", "Thrust Err. (m/s2)"]
    rows:
      - ["External Forces > Robust", "5 0.39 2.05 1.51"]
      - ["Partially Failing Motors > Robust", "1 0.53 1.94 1.59"]
      - ["Partially Failing Motors > Ours", "38 0.26 1.36 1.01"]
