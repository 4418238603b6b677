## Lessons

lessons = Lecciones
