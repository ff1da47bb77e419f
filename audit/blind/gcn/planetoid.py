import pickle, numpy as np, scipy.sparse as sp
def load(dataset):
    def rd(n):
        with open(f'data/ind.{dataset}.{n}','rb') as f: return pickle.load(f,encoding='latin1')
    ax,ay,tx,ty,g,y=map(rd,['allx','ally','tx','ty','graph','y'])
    t=np.loadtxt(f'data/ind.{dataset}.test.index',dtype=int)
    ids=np.r_[np.arange(ax.shape[0]),t]
    e=np.array([(min(i,j),max(i,j)) for i in g for j in g[i] if i!=j])
    lab=np.full(max(ids.max(),max(g),e.max())+1,-1)
    Y=np.vstack([ay,ty]); lab[ids]=np.where(Y.any(1),Y.argmax(1),-1)
    r,c=sp.vstack([ax,tx]).nonzero()
    return dict(words=np.unique(np.c_[ids[r],c],axis=0),edges=np.unique(e,axis=0),labels=lab,train=np.arange(len(y)),validation=np.arange(len(y),len(y)+500),test=np.sort(t))
