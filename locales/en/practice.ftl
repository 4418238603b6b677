## Practice

practice-damaged = { $path } is damaged at line { $line }. The rest of your practice was read.
practice-unreadable = { $path } cannot be read, or is from a newer version. It is left as it is, and another file stands in for it.
