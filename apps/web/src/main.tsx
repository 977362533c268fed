document.title = 'Tribunal';
