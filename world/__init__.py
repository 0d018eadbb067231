"""The pygame office: scene, camera, renderer, panels and views."""
