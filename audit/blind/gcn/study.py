import numpy as np, filters as F, network as N, ica
from training import should_stop
def classify(words,vocabulary,edges,labels,train,validation,propagation='renormalized',hidden=16,dropout=.5,weight_decay=5e-4,rate=.01,epochs=200,window=10,seed=0,**_):
    rng=np.random.default_rng(seed); y=np.asarray(labels); n=len(y); X=N.feature_matrix(words,n,vocabulary)
    if propagation=='renormalized': S=[F.renormalized(edges,n)]
    elif propagation.startswith('cheb'): S=F.chebyshev(edges,n,int(propagation.split('-')[1]))
    else: S=F.first_order(edges,n,propagation)
    W=[rng.uniform(-1,1,(len(S),a,b))*(6/(a+b))**.5 for a,b in[(vocabulary,hidden),(hidden,y.max()+1)]]
    m=[0,0]; v=[0,0]; ls=[]; mask=lambda s:(rng.random(s)>=dropout)/(1-dropout)
    for t in range(1,epochs+1):
        D=X.copy(); D.data*=mask(D.nnz)
        o=N.objective(S,D,*W,train,y[train],weight_decay,mask((n,hidden)))
        for k,g in enumerate([o['first'],o['second']]):
            m[k]=.9*m[k]+.1*g; v[k]=.999*v[k]+.001*g*g
            W[k]-=rate/(1-.9**t)*m[k]/(np.sqrt(v[k]/(1-.999**t))+1e-8)
        ls.append(-N.logp(S,X,*W)[validation,y[validation]].mean())
        if should_stop(ls,window): break
    return dict(predictions=N.logp(S,X,*W).argmax(1))
def over_splits(splits,seed=0,**k):
    return dict(predictions=np.array([classify(**k,**s,seed=[seed,i])['predictions'] for i,s in enumerate(splits)]))
def iterative(words,vocabulary,edges,labels,train,penalty=10,operator='count',iterations=10,seed=0,**_):
    rng=np.random.default_rng(seed); y=np.asarray(labels); n=len(y); C=y.max()+1
    X=F.binary(words,(n,vocabulary)); A=F.adjacency(edges,n); nb=np.split(A.indices,A.indptr[1:-1]); T=X[train].toarray()
    o=ica.logistic(T,y[train],C,penalty); p=(X@o['weights']+o['biases']).argmax(1); p[train]=y[train]
    ag=lambda i:ica.aggregate(p[nb[i]],C,operator)
    o=ica.logistic(np.hstack([T,[ag(i) for i in train]]),y[train],C,penalty)
    B=X@o['weights'][:vocabulary]+o['biases']; R=o['weights'][vocabulary:]; rest=np.setdiff1d(np.arange(n),train)
    for t in range(iterations):
        for i in rng.permutation(rest): p[i]=(B[i]+ag(i)@R).argmax()
    return dict(predictions=p)
