version: 1
id: stairs-stays-put
text: "{channel} ne mène nulle part."
