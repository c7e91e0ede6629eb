description: No tools and no instructions.
toolboxes: []
