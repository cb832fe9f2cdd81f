# Only for fine-tuning. For an NVIDIA GPU, change cpu* to cuda*.
name: tessera-finetune
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pytorch=2.14=cpu*
  - transformers=5
  - peft=0.18
  - accelerate=1.13
  - gguf=0.17
