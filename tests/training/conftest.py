import pytest
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from generator.llm.templates import SHIPPED

CHAT = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """A real Llama with random weights, small enough to tune in seconds."""
    folder, vocabulary = tmp_path_factory.mktemp("tiny"), Tokenizer(models.BPE())
    vocabulary.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    vocabulary.decoder = decoders.ByteLevel()
    alphabet, special = pre_tokenizers.ByteLevel.alphabet(), ["<|start|>", "<|end|>"]
    vocabulary.train(
        [str(path) for path in sorted(SHIPPED.glob("*.*"))],
        trainers.BpeTrainer(vocab_size=1500, special_tokens=special, initial_alphabet=alphabet),
    )
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=vocabulary, eos_token="<|end|>", pad_token="<|end|>", chat_template=CHAT
    )
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    tokens = {"vocab_size": len(tokenizer), "bos_token_id": 0, "eos_token_id": 1}
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model("llama", **sizes, **tokens))
    # LoRA leaves the output layer alone, and with its small first weights no token could be made sure.
    model.lm_head.weight.data *= 12
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
