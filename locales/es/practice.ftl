## Practice

practice-damaged = { $path } está dañado en la línea { $line }. El resto de tu práctica se ha leído.
practice-unreadable = { $path } no se puede leer o es de una versión más nueva. Se deja como está y otro archivo lo sustituye.
