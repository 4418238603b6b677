## Editor
