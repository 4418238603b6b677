## Lessons

lessons = Lessons
