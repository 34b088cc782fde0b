name: collide
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget>=0.9.21
  - ipywidgets>=7.7.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - latex2mathml>=3.77
  - matplotlib-base>=3.10
  - nbclient>=0.10
  - nbconvert>=7.16
  - numpy>=2.1
  - pillow>=11
  - psutil>=5.7
  - svg.path>=7
  - tqdm>=4.66
  # for the tests
  - hypothesis
  - nbval
  - pymunk>=7
  - pytest
  - pytest-xdist
  - shapely
  - pip
  - pip:
      - jupyterlab-deck>=0.2
      - jupyterlite-core==0.8.8
      - jupyterlite-pyodide-kernel==0.8.8
      - playwright # conda-forge's package of this name is the Node.js one
      - pygame-ce
      - --editable .
