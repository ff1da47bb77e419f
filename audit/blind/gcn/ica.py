import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
def logistic(inputs,targets,classes,penalty):
    X=np.asarray(inputs,float); Y=np.eye(classes)[targets]; V=None
    if X.shape[1]>len(X):
        V,R=np.linalg.qr(X.T); X=R.T
    def f(w):
        w=w.reshape(-1,classes); W=w[:-1]; L=log_softmax(X@W+w[-1],axis=1); G=np.exp(L)-Y
        return -(L*Y).sum()+penalty/2*(W**2).sum(),np.vstack([X.T@G+penalty*W,G.sum(0)]).ravel()
    w=minimize(f,np.zeros((X.shape[1]+1)*classes),jac=True,method='L-BFGS-B',options=dict(maxiter=5000,ftol=1e-14,gtol=1e-7)).x.reshape(-1,classes)
    return dict(weights=w[:-1] if V is None else V@w[:-1],biases=w[-1]-w[-1].mean())
def aggregate(neighbours,classes,operator):
    c=np.bincount(np.asarray(neighbours,int),minlength=classes).astype(float)
    return c if operator=='count' else c/max(c.sum(),1)
