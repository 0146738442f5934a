cf.br ^exit(%next : index)
     ^exit(%last : index): scf.yield %last : index
