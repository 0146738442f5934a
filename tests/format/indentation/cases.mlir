%picked = scf.index_switch %n -> index
      case 0 {
 scf.yield %n : index
 }
      default {
 scf.yield %zero : index
 }
