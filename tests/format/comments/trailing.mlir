      t.second      // A trailing comment
                    // and its second line.
