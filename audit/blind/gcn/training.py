import numpy as np
def should_stop(losses,window):
    return bool(len(losses)>0 and len(losses)-1-np.argmin(losses)>=window)
