import numpy as np, scipy.sparse as sp
from scipy.special import log_softmax
from filters import binary, inv
def feature_matrix(words,nodes,vocabulary):
    X=binary(words,(nodes,vocabulary)); return (sp.diags(inv(X))@X).tocsr()
def layer(S,X,W): return sum(s@(X@w) for s,w in zip(S,W))
def logp(S,X,a,b): return log_softmax(layer(S,np.maximum(layer(S,X,a),0),b),axis=1)
def forward(supports,features,first,second): return np.exp(logp(supports,features,first,second))
def objective(supports,features,first,second,train,targets,weight_decay,mask=1.):
    S=supports; first=np.asarray(first)
    P=layer(S,features,first); H=np.maximum(P,0)*mask
    L=log_softmax(layer(S,H,second)[train],axis=1); i=np.arange(len(train))
    d=np.exp(L); d[i,targets]-=1
    G=np.zeros((len(H),L.shape[1])); np.add.at(G,train,d/len(i))
    B=[s.T@G for s in S]
    D=sum(b@w.T for b,w in zip(B,second))*mask*(P>0)
    return dict(loss=float(-L[i,targets].mean()+weight_decay/2*(first**2).sum()),first=np.array([features.T@(s.T@D) for s in S])+weight_decay*first,second=np.array([H.T@b for b in B]))
