import numpy as np, scipy.sparse as sp
from scipy.sparse.linalg import eigsh
def binary(p,shape):
    p=np.asarray(p,int).reshape(-1,2)
    A=sp.csr_matrix((np.ones(len(p)),(p[:,0],p[:,1])),shape=shape); A.data[:]=1
    return A
def adjacency(e,n):
    A=binary(e,(n,n)); return (A+A.T).tocsr()
def inv(A):
    d=np.asarray(A.sum(1)).ravel(); return np.divide(1,d,out=np.zeros(len(d)),where=d>0)
def norm(A):
    D=sp.diags(inv(A)**.5); return (D@A@D).tocsr()
def renormalized(edges,nodes): return norm(adjacency(edges,nodes)+sp.identity(nodes))
def chebyshev(edges,nodes,order):
    I=sp.identity(nodes,format='csr'); L=I-norm(adjacency(edges,nodes))
    l=np.linalg.eigvalsh(L.toarray())[-1] if nodes<500 else eigsh(L,1,which='LA',tol=1e-8,v0=np.random.default_rng(0).normal(size=nodes))[0][0]
    T=[I,2/l*L-I]
    while len(T)<=order: T.append(2*T[1]@T[-1]-T[-2])
    return T[:order+1]
def first_order(edges,nodes,propagation):
    I=sp.identity(nodes,format='csr'); A=norm(adjacency(edges,nodes))
    return {'first-order':[I,A],'single-parameter':[I+A],'first-order-only':[A],'perceptron':[I]}[propagation]
